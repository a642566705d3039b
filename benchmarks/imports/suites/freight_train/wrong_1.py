class Wagon:
    def __init__(self, cargo, next=None):
        self.cargo = cargo
        self.next = next


def count(head):
    total = 0
    while head is not None:
        total += 1
        head = head.next
    return total


def turn_around(head):
    previous = None
    while head is not None:
        following = head.next
        head.next = previous
        previous, head = head, following
    return previous


def uncouple(head, cargo):
    front = current = Wagon(None, head)
    while current.next is not None:
        if current.next.cargo == cargo:
            current.next = current.next.next
        else:
            current = current.next
    return head
