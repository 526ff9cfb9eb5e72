# A solution to 등굣길 with a common mistake, for `gridpaths check` to find.
def solution(m, n, puddles):
    ways = [[1] * m for _ in range(n)]
    for x, y in puddles:
        ways[y - 1][x - 1] = 0
    for y in range(1, n):
        for x in range(1, m):
            if ways[y][x]:
                ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1000000007
    return ways[-1][-1]
