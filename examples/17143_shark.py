"""A Fishing King solution with one common mistake. `banrye check` finds it."""

STEPS: dict[int, tuple[int, int]] = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
OPPOSITE: dict[int, int] = {1: 2, 2: 1, 3: 4, 4: 3}


def main() -> None:
    rows, cols, count = map(int, input().split())
    sea: dict[tuple[int, int], tuple[int, int, int]] = {}
    for _ in range(count):
        row, col, speed, heading, size = map(int, input().split())
        sea[row, col] = (size, speed, heading)

    caught = 0
    for fisher in range(1, cols + 1):
        for row in range(1, rows + 1):
            if (row, fisher) in sea:
                caught += sea.pop((row, fisher))[0]
                break
        after: dict[tuple[int, int], tuple[int, int, int]] = {}
        for (row, col), (size, speed, heading) in sea.items():
            for _ in range(speed % (2 * (cols - 1))):
                down, right = STEPS[heading]
                if not (1 <= row + down <= rows and 1 <= col + right <= cols):
                    heading, down, right = OPPOSITE[heading], -down, -right
                row, col = row + down, col + right
            after[row, col] = max(after.get((row, col), (0, 0, 0)), (size, speed, heading))
        sea = after
    print(caught)


main()
