const MODULUS: i32 = 20_170_805;

fn solution(m: i32, n: i32, city_map: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (m as usize, n as usize);
    // The paths that leave each cell each way. Row 0 and column 0 are the border.
    let mut right = vec![vec![0; cols + 1]; rows + 1];
    let mut down = vec![vec![0; cols + 1]; rows + 1];
    down[0][1] = 1; // one path steps into the start from above
    for row in 1..=rows {
        for col in 1..=cols {
            let (left, above) = (right[row][col - 1], down[row - 1][col]);
            let both = (left + above) % MODULUS;
            (right[row][col], down[row][col]) = match city_map[row - 1][col - 1] {
                0 => (both, both),
                1 => (0, 0),
                _ => (left, above),
            };
        }
    }
    right[rows][cols] // the goal is open, so either number is every path
}
