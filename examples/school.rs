const MODULUS: i32 = 1_000_000_007;

fn solution(m: i32, n: i32, puddles: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (n as usize, m as usize);
    let mut flooded = vec![vec![false; cols + 1]; rows + 1];
    for puddle in &puddles {
        flooded[puddle[1] as usize][puddle[0] as usize] = true; // a puddle is [x, y]
    }
    let mut paths = vec![vec![0; cols + 1]; rows + 1]; // row 0 and column 0 are the border
    paths[0][1] = 1; // one path steps into the start from above
    for row in 1..=rows {
        for col in 1..=cols {
            if !flooded[row][col] {
                paths[row][col] = (paths[row - 1][col] + paths[row][col - 1]) % MODULUS;
            }
        }
    }
    paths[rows][cols]
}
