// A Java virtual machine that translates bytecode to JavaScript. README.md explains it.
export { type Compiled, Compiler } from "./compiler.ts";
export { Machine } from "./machine.ts";
export { readPack } from "./pack.ts";
export { type End, Program, reasonOf, type Run } from "./program.ts";

// For the tests, which look through class files.
export { OPCODES, readCode } from "./bytecode.ts";
export { ClassFile } from "./class-file.ts";
export { scopesOf, sectionsOf } from "./translate/structure.ts";
