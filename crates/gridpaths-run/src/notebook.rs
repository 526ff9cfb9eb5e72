//! A Jupyter notebook's code cells as one Python file.

use serde_json::Value;

/// The extension of a notebook.
pub(crate) const NOTEBOOK: &str = "ipynb";

/// The cell magics after which the cell is still Python.
const KEEP_THEIR_CELL: [&str; 4] = ["%%time", "%%capture", "%%writefile", "%%prun"];

/// The cells in order, or what the file is instead.
pub(crate) fn python_of(json: &str) -> Result<String, String> {
    let notebook: Value = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let metadata = &notebook["metadata"];
    let language = metadata["kernelspec"]["language"].as_str();
    let language = language.or(metadata["language_info"]["name"].as_str()).unwrap_or("python");
    if !language.to_lowercase().starts_with("python") {
        return Err(language.into());
    }
    let cells = notebook["cells"].as_array().into_iter().flatten();
    let cells = cells.filter(|it| it["cell_type"] == "code").map(|it| (code(it), has_failed(it)));
    let cells = Vec::from_iter(cells.filter(|it| !it.0.trim().is_empty()));
    // A cell that failed in Jupyter is a try that was given up, unless it is the last solution there.
    let defines = |cell: &(String, bool)| cell.0.contains("def ") || cell.0.contains("input");
    let last = cells.iter().rposition(defines);
    let kept = cells.iter().enumerate().filter(|(at, cell)| !cell.1 || Some(*at) == last);
    Ok(Vec::from_iter(kept.map(|(_, cell)| cell.0.as_str())).join("\n"))
}

/// A cell's text, with the lines that only IPython knows as comments.
fn code(cell: &Value) -> String {
    let text = match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    let start = text.trim_start();
    if start.starts_with("%%") && !KEEP_THEIR_CELL.iter().any(|it| start.starts_with(it)) {
        return String::new();
    }
    // A line that goes on with `% MOD` has a space there, or an indent.
    let is_magic = |line: &str| {
        let rest = line.strip_prefix(['%', '!']);
        rest.is_some_and(|it| it.starts_with(|c: char| c == '%' || c.is_ascii_lowercase()))
    };
    text.lines().map(|it| format!("{}{it}\n", if is_magic(it) { "# " } else { "" })).collect()
}

fn has_failed(cell: &Value) -> bool {
    cell["outputs"].as_array().into_iter().flatten().any(|it| it["output_type"] == "error")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_python_that_was_meant_to_stay_is_kept() {
        let cell = |source: Value| json!({"cell_type": "code", "source": source, "outputs": []});
        let failed = |source| json!({"cell_type": "code", "source": source, "outputs": [{"output_type": "error"}]});
        let notebook = json!({"cells": [
            {"cell_type": "markdown", "source": ["# 등굣길"]},
            cell(json!(["!pip install numpy\n", "a = (9\n", "% 5)"])),
            cell(json!("%%bash\nls")),
            failed("def f(:"),
            failed("%%time\ndef f(): pass\nf(1)"),
            failed("print(b)"),
        ]});
        assert_eq!(
            python_of(&notebook.to_string()).unwrap(),
            "# !pip install numpy\na = (9\n% 5)\n\n# %%time\ndef f(): pass\nf(1)\n"
        );
        assert_eq!(
            python_of(r#"{"metadata": {"kernelspec": {"language": "R"}}}"#),
            Err("R".into())
        );
    }
}
