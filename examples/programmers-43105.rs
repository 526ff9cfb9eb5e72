fn solution(triangle: Vec<Vec<i32>>) -> i32 {
    let rows = triangle.len();
    let mut best = vec![vec![0; rows + 1]; rows + 1]; // the last row is the border
    for row in (0..rows).rev() {
        for col in 0..=row {
            best[row][col] = triangle[row][col] + best[row + 1][col].max(best[row + 1][col + 1]);
        }
    }
    best[0][0]
}
