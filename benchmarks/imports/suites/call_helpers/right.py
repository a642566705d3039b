from functools import reduce, update_wrapper


def pipeline(*steps):
    return lambda value: reduce(lambda acc, step: step(acc), steps, value)


def split_by(test, items):
    marked = [(item, test(item)) for item in items]
    return [i for i, ok in marked if ok], [i for i, ok in marked if not ok]


class retry:
    def __init__(self, times, on=Exception):
        self._times, self._on = times, on

    def __call__(self, function):
        def again(*args, **kwargs):
            for _ in range(self._times - 1):
                try:
                    return function(*args, **kwargs)
                except self._on:
                    pass
            return function(*args, **kwargs)
        return update_wrapper(again, function)
