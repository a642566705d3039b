import functools


def pipeline(*steps):
    def run(value):
        for step in steps:
            value = step(value)
        return value
    return run


def split_by(test, items):
    yes, no = [], []
    for item in items:
        (yes if test(item) else no).append(item)
    return yes, no


def retry(times, on=Exception):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args, **kwargs):
            for attempt in range(times):
                try:
                    return function(*args, **kwargs)
                except on:
                    if attempt == times:
                        raise
        return wrapper
    return decorate
