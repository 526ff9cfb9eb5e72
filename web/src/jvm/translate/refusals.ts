// What a solution may not call, because this machine would answer otherwise than a real one.
import type { Method } from "../classes.ts";
import { Unsupported } from "../values.ts";

/** Reflection, class loaders and traces work only as far as the library and the harness need them. */
const INTROSPECTION = /^java\.lang\.(reflect\.(?!Array\.)|invoke\.|Class\.|ClassLoader\.|Module|StackWalker|\w+\.getStackTrace$|Runtime\.\w+ShutdownHook$)|^java\.util\.(ResourceBundle|ServiceLoader)\.|FieldUpdater\.|\.getAvailableLocales$/;
const HARMLESS = /^java\.lang\.Class\.(get(Name|SimpleName|ComponentType|Superclass|EnumConstants)|is(Array|Primitive|Interface|Instance|AssignableFrom)|cast|toString|desiredAssertionStatus)$/;

export function refuseIntrospection(called: Method): void {
  const name = String(called);
  if (INTROSPECTION.test(name) && !HARMLESS.test(name)) throw new Unsupported(name);
}
