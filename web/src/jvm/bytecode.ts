// Decodes a method's bytecode into a list of instructions.
import type { ClassFile, Constant, Cursor, Member } from "./class-file.ts";

export interface Instruction {
  /** Its mnemonic. A short form has that of the general one: `iload_2` is `iload` with the operand 2. */
  name: string;
  at: number;
  /** For a switch, the key of each target but the last, which is the default. */
  operands: number[];
  targets: number[];
  constant: Constant;
}

/** Catches the class `className`, or else everything, from `start` up to `end`. */
export interface Handler {
  start: number;
  end: number;
  target: number;
  className?: string;
}

export interface Code {
  instructions: Instruction[];
  handlers: Handler[];
  /** Where each line of the source starts. Only a solution's methods have these. */
  lines: { at: number; line: number }[];
}

/**
 * Every opcode in order. After a colon come its operands: `b` and `s` for a signed byte and short, `u` for an unsigned
 * byte, `k` and `K` for a constant's index of one and two bytes, `j` and `J` for a jump of two and four. A number is implied.
 */
export const OPCODES = `
  nop aconst_null iconst:-1 iconst:0 iconst:1 iconst:2 iconst:3 iconst:4 iconst:5 lconst:0 lconst:1 fconst:0 fconst:1 fconst:2 dconst:0 dconst:1
  iconst:b iconst:s ldc:k ldc:K ldc:K iload:u lload:u fload:u dload:u aload:u
  iload:0 iload:1 iload:2 iload:3 lload:0 lload:1 lload:2 lload:3 fload:0 fload:1 fload:2 fload:3 dload:0 dload:1 dload:2 dload:3 aload:0 aload:1 aload:2 aload:3
  iaload laload faload daload aaload baload caload saload istore:u lstore:u fstore:u dstore:u astore:u
  istore:0 istore:1 istore:2 istore:3 lstore:0 lstore:1 lstore:2 lstore:3 fstore:0 fstore:1 fstore:2 fstore:3 dstore:0 dstore:1 dstore:2 dstore:3
  astore:0 astore:1 astore:2 astore:3 iastore lastore fastore dastore aastore bastore castore sastore
  pop:1 pop:2 dup:1,0 dup:1,1 dup:1,2 dup:2,0 dup:2,1 dup:2,2 swap
  iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg
  ishl lshl ishr lshr iushr lushr iand land ior lor ixor lxor iinc:u,b
  i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg
  ifeq:j ifne:j iflt:j ifge:j ifgt:j ifle:j if_icmpeq:j if_icmpne:j if_icmplt:j if_icmpge:j if_icmpgt:j if_icmple:j if_acmpeq:j if_acmpne:j
  goto:j jsr:j ret:u tableswitch lookupswitch ireturn lreturn freturn dreturn areturn return
  getstatic:K putstatic:K getfield:K putfield:K invokevirtual:K invokespecial:K invokestatic:K invokeinterface:K,s invokedynamic:K,s
  new:K newarray:u anewarray:K arraylength athrow checkcast:K instanceof:K monitorenter monitorexit wide multianewarray:K,u ifnull:j ifnonnull:j goto:J jsr:J`
  .trim()
  .split(/\s+/)
  .map((entry) => entry.split(/[:,]/))
  .map(([name, ...formats]) => ({ name, formats }));

/** `undefined` for a method that is native or abstract, or of which the pack has only the signature. */
export function readCode(file: ClassFile, method: Member): Code | undefined {
  const cursor = file.attribute("Code", method.attributesAt);
  if (!cursor) return undefined;
  // Past the sizes of the stack and of the local variables.
  cursor.at += 4;
  const [length, start, instructions] = [cursor.i4(), cursor.at, [] as Instruction[]];
  while (cursor.at < start + length) instructions.push(readInstruction(file, cursor, start));
  const handlers = cursor.list(() => ({ start: cursor.u2(), end: cursor.u2(), target: cursor.u2(), className: file.className(cursor.u2()) }));
  const lines = file.attribute("LineNumberTable", cursor.at);
  return { instructions, handlers, lines: lines?.list(() => ({ at: lines.u2(), line: lines.u2() })) ?? [] };
}

const NO_CONSTANT: Constant = {};

function readInstruction(file: ClassFile, cursor: Cursor, start: number): Instruction {
  const [at, first] = [cursor.at - start, OPCODES[cursor.u1()]];
  const isWide = first.name === "wide";
  const { name, formats } = isWide ? OPCODES[cursor.u1()] : first;
  const instruction: Instruction = { name, at, operands: [], targets: [], constant: NO_CONSTANT };
  for (const format of formats) {
    if (format === "k" || format === "K") instruction.constant = file.constant(format === "k" ? cursor.u1() : cursor.u2());
    else if (format === "j" || format === "J") instruction.targets.push(at + (format === "j" ? (cursor.u2() << 16) >> 16 : cursor.i4()));
    else if (format === "u") instruction.operands.push(isWide ? cursor.u2() : cursor.u1());
    else if (format === "b" || format === "s") instruction.operands.push(isWide || format === "s" ? (cursor.u2() << 16) >> 16 : (cursor.u1() << 24) >> 24);
    else instruction.operands.push(Number(format));
  }
  if (name.endsWith("switch")) readSwitch(instruction, cursor);
  return instruction;
}

function readSwitch({ name, at, operands: keys, targets }: Instruction, cursor: Cursor): void {
  // The table starts at a multiple of four.
  cursor.at += 3 - (at % 4);
  const otherwise = cursor.i4();
  const lowest = name === "tableswitch" ? cursor.i4() : undefined;
  const count = lowest === undefined ? cursor.i4() : cursor.i4() - lowest + 1;
  for (let index = 0; index < count; index++) {
    keys.push(lowest === undefined ? cursor.i4() : lowest + index);
    targets.push(at + cursor.i4());
  }
  targets.push(at + otherwise);
}
