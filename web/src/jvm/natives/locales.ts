// Finds the data of American English, which is all that the pack has. The library would search its modules for it.
import { STRING } from "../descriptors.ts";
import type { Machine } from "../machine.ts";
import { type Instance, Unsupported } from "../values.ts";
import { type Natives, nothing } from "./natives.ts";

const ADAPTER = "sun/util/locale/provider/LocaleProviderAdapter";

/** For each locale, the endings of the names of its bundles. Each is the parent of the next. */
const BUNDLES = new Map(Object.entries({ "": [""], en: ["", "_en"], en_US: ["", "_en", "_en_US"] }));

export function localeNatives(vm: Machine): Natives {
  function endingsOf(locale: Instance): string[] {
    const name = vm.text(vm.call("java/util/Locale", `toString()${STRING}`, locale));
    const endings = BUNDLES.get(name);
    if (!endings) throw new Unsupported(`java.util.Locale ${name}`);
    return endings;
  }

  const known = new Map<string, Instance>();
  function bundle(baseName: Instance, locale: Instance): Instance {
    const base = vm.text(baseName);
    const names = endingsOf(locale).map((ending) => base.replaceAll(".", "/") + ending);
    let found: Instance | null = null;
    for (const name of names.filter((it) => vm.library.has(it))) {
      known.set(name, known.get(name) ?? Object.assign(vm.create(name), { $parent: found }));
      found = known.get(name)!;
    }
    if (!found) throw new Unsupported(base);
    return found;
  }

  function adapter(_: Instance, locale: Instance): Instance {
    endingsOf(locale);
    return vm.call(ADAPTER, `forType(L${ADAPTER}$Type;)L${ADAPTER};`, vm.ready(`${ADAPTER}$Type`).statics.$CLDR);
  }

  return {
    [ADAPTER]: { getAdapter: adapter },
    // Its constructor's search for the module of the other languages.
    "sun/util/cldr/CLDRLocaleProviderAdapter": { lambda$new$0: nothing },
    "sun/util/locale/provider/JRELocaleProviderAdapter": { getLanguageTagSet: () => vm.create("java/util/HashSet") },
    "sun/util/resources/Bundles": { of: bundle },
    "java/util/ResourceBundle": { [`getBundle(${STRING}Ljava/util/Locale;)Ljava/util/ResourceBundle;`]: bundle },
  };
}
