import sys

WIDTH = 20


def money(cents):
    return f"{cents // 100}.{cents % 100:02d}"


def print_receipt(items, *, title="RECEIPT"):
    if not items:
        print("nothing ordered")
        return
    print(title)
    for name, cents in items:
        print(f"{name:<{WIDTH - 7}}{money(cents):>7}")
    print("-" * WIDTH)
    print(f"{'total':<{WIDTH - 7}}{money(sum(c for _, c in items)):>7}")


def ask_quantity():
    while True:
        answer = input("How many? ")
        if answer.isdigit() and int(answer) > 0:
            return int(answer)
        print("Please enter a positive number.")
