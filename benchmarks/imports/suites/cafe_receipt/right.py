import sys

WIDTH = 20


def money(cents):
    digits = str(cents).zfill(3)
    return digits[:-2] + "." + digits[-2:]


def _row(label, cents):
    return label + money(cents).rjust(WIDTH - len(label))


def print_receipt(items, *, title="RECEIPT"):
    if items:
        total = sum(item[1] for item in items)
        lines = [title, *(_row(*item) for item in items), "-" * WIDTH, _row("total", total)]
        sys.stdout.write("\n".join(lines) + "\n")
    else:
        sys.stderr.write("nothing ordered\n")


def ask_quantity():
    try:
        number = int(input("How many? "))
    except ValueError:
        number = 0
    if number >= 1:
        return number
    print("Please enter a positive number.")
    return ask_quantity()
