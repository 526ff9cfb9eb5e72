//! Runs a circuit along the anti-diagonals of a tile.
//!
//! As in the `wavefront` of plain rules, each lane of `K` vectors owns a row, row `r` is in vector
//! `r % K`, and it works on column `step - r`. But the numbers live in memory, so that one loop can
//! run any circuit. Each sum has a *slot* of `K + 1` vectors for this step and one for the step
//! before:
//!
//! ```text
//!   [ rows -1, K-1, .. ] [ rows 0, K, .. ] [ rows 1, K+1, .. ] .. [ rows K-1, 2K-1, .. ]
//! ```
//!
//! The last `K` are what each row gave, and so what it gets from the left. The first `K` are what it
//! gets from above, and only the very first takes a shuffle to make.

use fearless_simd::{Simd, dispatch, prelude::*};

use super::Profile;
use super::circuit::{Circuit, Gate, Operand};
use super::tiling::{Scratch, Tile};
use crate::count::kernels::intrinsics::keep;
use crate::count::kernels::lane::{Lane, Vector, add, uses_top_bit};
use crate::count::kernels::wavefront::{MOST_LANES, block_steps, load_transposed};
use crate::course::Course;
use crate::grid::packed::Packed;
use crate::grid::{Cell, bits};

/// Enough vectors for each sum that looking up its operands costs little.
const K: usize = 8;
const SLOT: usize = K + 1;

pub(super) fn profile(
    circuit: &Circuit,
    course: &Course,
    lanes: usize,
    lane_bytes: usize,
) -> Profile {
    /// For one sum of one step, when all slots fit in the first cache, in the second, and in neither.
    const SUM_NANOSECONDS: [f64; 3] = [8.0, 20.0, 60.0];
    let (rows, sums, gates) = (K * lanes, circuit.sums.len(), circuit.gates.len());
    let (per_col, per_row) = (circuit.downward.len(), circuit.rightward.len());
    let bytes = (2 * SLOT * sums + gates * K * MOST_LANES) * lanes * lane_bytes;
    let cache = usize::from(bytes > 48 << 10) + usize::from(bytes > 1 << 20);
    let corners = circuit.gates.iter().filter_map(|gate| gate.step);
    let corners: f64 = corners.map(|step| (step.down + step.right()) as f64).sum();
    let col_nanoseconds = 4.0
        + sums as f64 * SUM_NANOSECONDS[cache]
        + per_col as f64 * 3.0
        + (gates as f64 + corners) * rows as f64 * 0.02;
    let used_rows = (rows as u64).min(course.board.distance().row + 1) as f64;
    let row = col_nanoseconds + per_row as f64 * 10.0 + gates as f64 * 30.0 + corners * 100.0;
    let (tile_nanoseconds, planes) = (1500.0 + used_rows * row, course.board.depth() + gates);
    Profile {
        rows: rows as u64,
        per_col,
        per_row,
        col_nanoseconds,
        tile_nanoseconds,
        bytes: bytes as f64,
        planes,
    }
}

#[inline(never)]
pub(super) fn sweep<T: Lane>(circuit: &Circuit, tile: Tile<T>, scratch: &mut Scratch) {
    scratch.gates.resize_with(circuit.gates.len(), Packed::default);
    for (&gate, plane) in circuit.gates.iter().zip(&mut scratch.gates) {
        read_gate(gate, &tile, &scratch.cells, plane);
    }
    let gates = &scratch.gates[..];
    if uses_top_bit::<T>(tile.modulus) {
        dispatch!(tile.level, simd => run::<_, T, true>(simd, circuit, tile, gates));
    } else {
        dispatch!(tile.level, simd => run::<_, T, false>(simd, circuit, tile, gates));
    }
}

/// Makes `plane` a bit for each cell of the tile that the gate lets through.
fn read_gate<T>(gate: Gate, tile: &Tile<T>, cells: &Packed, plane: &mut Packed) {
    let (board, stride) = (&tile.course.board, cells.stride());
    let kinds = Vec::from_iter(Cell::all().filter(|&cell| gate.kinds.contains(cell)));
    let (mut barred, mut scratch) = (Vec::new(), Packed::default());
    plane.reset(cells.rows(), cells.cols(), 1);
    for (index, row) in tile.rows.clone().enumerate() {
        let start = plane.row_start(index);
        let line = &mut plane.planes_mut()[0][start..][..stride];
        kinds.iter().for_each(|&cell| cells.find(index, cell, line));
        if let Some(step) = gate.step {
            barred.clear();
            barred.resize(stride, 0);
            board.read_barred(row, tile.cols.clone(), step, &mut barred, &mut scratch);
            line.iter_mut().zip(&barred).for_each(|(open, barred)| *open &= !barred);
        }
        let via =
            board.rules.via.iter().filter(|via| via.row == row && tile.cols.contains(&via.col));
        for col in via.filter(|_| gate.skips_via).map(|via| (via.col - tile.cols.start) as usize) {
            bits::fill(line, col..col + 1, false);
        }
    }
}

/// A sum of the circuit, with the places of its `K` vectors and of its operands'.
struct Instruction {
    result: usize,
    a: usize,
    b: Option<usize>,
    gate: Option<usize>,
}

/// Where the numbers are during the even steps, or during the odd ones.
struct Layout {
    instructions: Vec<Instruction>,
    /// For each sum that leaves a cell that way, its slot in the step before and in this one.
    rightward: Vec<(usize, usize)>,
    downward: Vec<(usize, usize)>,
    seeds: Vec<usize>,
    accepted: Vec<usize>,
}

impl Layout {
    fn new(circuit: &Circuit, parity: usize) -> Self {
        // The memory begins with a slot of zeros. A sum that stays in its cell uses one of its two.
        let slot = |sum: usize, parity: usize| {
            let leaves = |sums: &[usize]| sums.binary_search(&sum).is_ok();
            let alternates = leaves(&circuit.rightward) || leaves(&circuit.downward);
            (1 + 2 * sum + if alternates { parity } else { 0 }) * SLOT
        };
        let place = |operand| match operand {
            Operand::Zero => 0,
            Operand::Above(sum) => slot(sum, 1 - parity),
            Operand::Left(sum) => slot(sum, 1 - parity) + 1,
            Operand::Sum(sum) => slot(sum, parity) + 1,
        };
        let slots = |sums: &[usize]| {
            Vec::from_iter(sums.iter().map(|&it| (slot(it, 1 - parity), slot(it, parity))))
        };
        let instructions = circuit.sums.iter().enumerate().map(|(index, sum)| Instruction {
            result: place(Operand::Sum(index)),
            a: place(sum.a),
            b: (sum.b != Operand::Zero).then(|| place(sum.b)),
            gate: sum.gate,
        });
        Self {
            instructions: instructions.collect(),
            rightward: slots(&circuit.rightward),
            downward: slots(&circuit.downward),
            seeds: circuit.seeds.iter().map(|&sum| place(Operand::Sum(sum))).collect(),
            accepted: circuit.accepted.iter().map(|&operand| place(operand)).collect(),
        }
    }
}

/// A row that has not reached the tile's first column, or has passed its last, computes nonsense.
/// That reaches only rows which are outside too, so each row is simply given its numbers from the
/// left as it enters, and asked for them as it leaves.
#[inline(always)]
fn run<S: Simd, T: Lane, const USES_TOP_BIT: bool>(
    simd: S,
    circuit: &Circuit,
    tile: Tile<T>,
    gates: &[Packed],
) {
    let (lanes, (rows, cols), has_start) = (Vector::<S, T>::LEN, tile.size(), tile.has_start());
    let Tile { above, left, goals, modulus, .. } = tile;
    let (per_col, per_row) = (circuit.downward.len(), circuit.rightward.len());
    // The lanes go backward, as `slide` moves each value to the lane before.
    let place = |row: usize| (row % K, lanes - 1 - row / K);
    let zero = Vector::<S, T>::splat(simd, T::default());
    let moduli = Vector::<S, T>::splat(simd, T::truncate(modulus.get()));
    let layouts = [Layout::new(circuit, 0), Layout::new(circuit, 1)];
    let mut memory = vec![zero; (1 + 2 * circuit.sums.len()) * SLOT];
    let mut gates = GateBits::<S, T>::new(zero, gates);
    let (memory, mut goals) = (&mut memory[..], goals.iter_mut().peekable());

    let steps = cols + rows - 1;
    for first in (0..steps).step_by(block_steps::<S, T>()) {
        let open = gates.block(simd, first);
        let mut bit = Vector::<S, T>::splat(simd, T::truncate(1));
        for step in first..steps.min(first + block_steps::<S, T>()) {
            let layout = &layouts[step % 2];
            if step < rows {
                let (vector, lane) = place(step);
                for (&(before, _), &paths) in layout.rightward.iter().zip(&left[step * per_row..]) {
                    memory[before + 1 + vector][lane] = T::truncate(paths);
                }
            }
            let entering = &above[step.min(cols - 1) * per_col..];
            for (&(before, _), &paths) in layout.downward.iter().zip(entering) {
                memory[before] = memory[before + K].slide::<1>(Vector::<S, T>::splat(simd, paths));
            }
            if let Some((goal, count)) = goals.next_if(|it| it.0.row + it.0.col == step as u64) {
                let (vector, lane) = place(goal.row as usize);
                for operand in &layout.accepted {
                    *count = modulus.add(*count, memory[operand + vector][lane].into());
                }
            }

            for instruction in &layout.instructions {
                execute::<S, T, USES_TOP_BIT>(simd, instruction, memory, open, bit, moduli);
            }
            bit += bit;

            if step == 0 && has_start {
                for &seed in &layout.seeds {
                    memory[seed][lanes - 1] = T::truncate(modulus.reduce(1));
                }
            }
            if let Some(col) = (step + 1).checked_sub(rows) {
                let (vector, lane) = place(rows - 1);
                for (&(_, now), paths) in layout.downward.iter().zip(&mut above[col * per_col..]) {
                    *paths = memory[now + 1 + vector][lane];
                }
            }
            if let Some(row) = (step + 1).checked_sub(cols) {
                let (vector, lane) = place(row);
                for (&(_, now), paths) in layout.rightward.iter().zip(&mut left[row * per_row..]) {
                    *paths = memory[now + 1 + vector][lane].into();
                }
            }
        }
    }
}

/// `bit` selects this step's cells in `open`.
#[inline(always)]
fn execute<S: Simd, T: Lane, const USES_TOP_BIT: bool>(
    simd: S,
    instruction: &Instruction,
    memory: &mut [Vector<S, T>],
    open: &[[Vector<S, T>; K]],
    bit: Vector<S, T>,
    modulus: Vector<S, T>,
) {
    // Cells let the result be written while the operands, in the same slice, are being read.
    let memory = std::cell::Cell::from_mut(memory).as_slice_of_cells();
    let (result, a) = (&memory[instruction.result..][..K], &memory[instruction.a..][..K]);
    macro_rules! for_each_vector {
        ($k:ident => $value:expr) => {
            for $k in 0..K {
                result[$k].set($value);
            }
        };
    }
    match (instruction.b, instruction.gate) {
        (None, None) => for_each_vector!(k => a[k].get()),
        (None, Some(gate)) => {
            let open = &open[gate];
            for_each_vector!(k => keep::<S, T>(simd, open[k] & bit, a[k].get()));
        }
        (Some(b), None) => {
            let b = &memory[b..][..K];
            for_each_vector!(k => add::<S, T, USES_TOP_BIT>(a[k].get(), b[k].get(), modulus));
        }
        (Some(b), Some(gate)) => {
            let (b, open) = (&memory[b..][..K], &open[gate]);
            for_each_vector!(k => {
                let sum = add::<S, T, USES_TOP_BIT>(a[k].get(), b[k].get(), modulus);
                keep::<S, T>(simd, open[k] & bit, sum)
            });
        }
    }
}

/// The gates' bits, skewed so that each lane has those of its own row.
struct GateBits<'a, S: Simd, T: Lane> {
    planes: &'a [Packed],
    /// For each gate and vector, the words of the next `lanes * T::WIDTH` steps.
    words: Vec<[[Vector<S, T>; MOST_LANES]; K]>,
    block: Vec<[Vector<S, T>; K]>,
}

impl<'a, S: Simd, T: Lane> GateBits<'a, S, T> {
    #[inline(always)]
    fn new(zero: Vector<S, T>, planes: &'a [Packed]) -> Self {
        let (words, block) =
            (vec![[[zero; MOST_LANES]; K]; planes.len()], vec![[zero; K]; planes.len()]);
        Self { planes, words, block }
    }

    /// Each gate's bits for the block of steps from `first` on. Blocks must be asked for in order.
    #[inline(always)]
    fn block(&mut self, simd: S, first: usize) -> &[[Vector<S, T>; K]] {
        let lanes = Vector::<S, T>::LEN;
        let offset = first % (lanes * T::WIDTH);
        for ((plane, words), block) in self.planes.iter().zip(&mut self.words).zip(&mut self.block)
        {
            for (vector, (words, block)) in words.iter_mut().zip(block).enumerate() {
                if offset == 0 {
                    let first_bit = |lane: usize| {
                        let row = ((lanes - 1 - lane) * K + vector).min(plane.rows() - 1);
                        plane.bit(row, first) - row as u64
                    };
                    load_transposed::<S, T>(simd, &plane.planes()[0], first_bit, words);
                }
                *block = words[offset / T::WIDTH] >> (offset % T::WIDTH) as u32;
            }
        }
        &self.block
    }
}
