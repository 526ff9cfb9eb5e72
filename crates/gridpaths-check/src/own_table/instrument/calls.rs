//! How each language with braces calls its logger.

use std::ops::Range;

use super::Calls;
use crate::language::Braces::{self, Cpp, Java, JavaScript, Rust};
use crate::solution::access::Access;

/// Code that changes an array or a map.
pub(super) struct Write {
    pub(super) form: Form,
    pub(super) target: Access,
    /// The code of each index on the way to what is changed.
    pub(super) keys: Vec<String>,
    /// Code that reads the new value afterwards.
    pub(super) value: String,
    pub(super) span: Range<usize>,
}

/// What the tokens of a [`Write`] are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// An expression that has the target in it.
    Assignment,
    /// An expression that has a reference to the target in it.
    ThroughAlias,
    /// A statement, with its semicolon, that sets some or all of the target's entries.
    Fill,
    /// The new value, as the argument of a call.
    Argument,
}

/// The logger's function `name`.
pub(super) fn function(family: Braces, name: &str) -> String {
    match family {
        Java => format!("GridpathsLog.{name}"),
        JavaScript => format!("gridpathsLog().{name}"),
        Rust => format!("gridpaths_log::{name}!"),
        Cpp => format!("gridpaths_{name}"),
    }
}

/// The keys as one argument.
pub(super) fn key_list(family: Braces, keys: &[String]) -> String {
    let keys = keys.join(", ");
    match family {
        Java => format!("new Object[] {{{keys}}}"),
        Cpp => format!("gridpaths_keys({})", typed_pairs(&keys)),
        JavaScript | Rust => format!("[{keys}]"),
    }
}

/// `memo[{i, j}]` has a key of no type, which a template cannot take.
fn typed_pairs(keys: &str) -> String {
    keys.replace('{', "gridpaths_keys(").replace('}', ")")
}

impl Calls<'_> {
    /// Logs each turn of the loop at `head`, whose body begins at `body`.
    pub(super) fn log_turn(&mut self, family: Braces, head: usize, body: usize) {
        let call = format!("{}({})", function(family, "turn"), self.site(head, "loop"));
        match self.tokens.text(body) {
            "{" => self.wrap(body..body + 1, "", format!(" {call};")),
            // This form takes no `else` away from an `if` around the loop.
            _ => self.wrap(body - 1..body, "", format!(" if (!{call}) {{}} else ")),
        }
    }

    pub(super) fn log_read(&mut self, family: Braces, access: &Access) {
        let site = self.site(access.root.start, &access.name);
        self.log_keys(family, access, &site);
    }

    fn log_keys(&mut self, family: Braces, access: &Access, site: &str) {
        let keys = format!(", {}", key_list(family, &access.keys()));
        self.pass_root(family, access, &format!("{}({site}, ", function(family, "read")), &keys);
    }

    pub(super) fn log_write(&mut self, family: Braces, write: &Write) {
        let Write { form, target, value, span, .. } = write;
        let line = if *form == Form::ThroughAlias { span.start } else { target.root.start };
        let (site, keys) = (self.site(line, &target.name), key_list(family, &write.keys));
        let call = |name| format!("{}({site}, ", function(family, name));
        let (look, wrote) = (call("look"), call("wrote"));
        let (before, after) = match (form, family) {
            (Form::Fill, _) => ("{ ".into(), format!(" {}{value}, {keys}); }}", call("filled"))),
            (Form::Argument, _) => (call("inserted"), format!(", {keys})")),
            (_, Rust) => {
                let root = self.tokens.code(target.root.clone());
                (format!("{{ {look}{root}); "), format!("; {wrote}{value}, {keys}); }}"))
            }
            (_, Cpp) => ("(".into(), format!(", {wrote}{value}, {keys}))")),
            (_, Java | JavaScript) => (wrote, format!(", {value}, {keys})")),
        };
        // A C++ alias may be read before it is written, so its array is looked at where it is bound.
        if matches!(form, Form::Assignment | Form::ThroughAlias) && family != Rust {
            self.pass_root(family, target, &look, "");
        }
        if matches!(form, Form::Assignment | Form::ThroughAlias)
            && write.keys.len() == target.steps.len()
        {
            let site = self.aim(target);
            // Rust's logger borrows the variable, which is about to be changed.
            if family != Rust {
                self.log_keys(family, target, &site);
            }
        }
        self.wrap(span.clone(), before, after);
    }

    /// Gives the variable of an access to `call`, and goes on with the same variable.
    fn pass_root(&mut self, family: Braces, access: &Access, call: &str, more: &str) {
        let root = access.root.clone();
        match family {
            // An array whose size is known only at run time cannot pass through a template.
            Cpp => {
                let ends = [root.end].into_iter().chain(access.steps.iter().map(|step| step.end));
                let size = |end| format!("GRIDPATHS_SIZE({})", self.tokens.code(root.start..end));
                let sizes = Vec::from_iter(ends.map(size)).join(", ");
                let name = self.tokens.code(root.clone());
                self.wrap(root, format!("({call}{name}, gridpaths_sizes({sizes}){more}), "), ")");
            }
            Rust => self.wrap(root, format!("({call}"), format!("{more}))")),
            Java | JavaScript => self.wrap(root, call, format!("{more})")),
        }
    }
}
