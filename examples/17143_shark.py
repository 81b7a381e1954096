"""A Fishing King solution with one common mistake. `banrye check` finds it."""

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4


def swim(place: int, forward: bool, distance: int, length: int) -> tuple[int, bool]:
    """Unfolds the way there and back into one lap."""
    lap = 2 * (length - 1)
    at = ((place - 1 if forward else 1 - place) + distance) % lap
    return (at + 1, True) if at < length - 1 else (lap - at + 1, False)


def main() -> None:
    rows, cols, count = map(int, input().split())
    sea: dict[tuple[int, int], tuple[int, int, int]] = {}
    for _ in range(count):
        row, col, speed, heading, size = map(int, input().split())
        sea[row, col] = (size, speed % (2 * (cols - 1)), heading)

    caught = 0
    for fisher in range(1, cols + 1):
        for row in range(1, rows + 1):
            if (row, fisher) in sea:
                caught += sea.pop((row, fisher))[0]
                break
        after: dict[tuple[int, int], tuple[int, int, int]] = {}
        for (row, col), (size, speed, heading) in sea.items():
            if heading in (UP, DOWN):
                row, forward = swim(row, heading == DOWN, speed, rows)
                heading = DOWN if forward else UP
            else:
                col, forward = swim(col, heading == RIGHT, speed, cols)
                heading = RIGHT if forward else LEFT
            after[row, col] = max(after.get((row, col), (0, 0, 0)), (size, speed, heading))
        sea = after
    print(caught)


main()
