//! Recognises a file that was written for Python 2, which LeetCode offers as "Python" beside "Python3".

use crate::teach::source::Node;

const OLD_NAMES: [&str; 5] = ["xrange", "raw_input", "unichr", "basestring", "izip"];
const OLD_MEMBERS: [&str; 5] = ["has_key", "iteritems", "iterkeys", "itervalues", "maxint"];

/// What a line has, and a clause that says how Python 3 differs.
type Difference<'t> = (&'t str, &'static str);

pub fn note(root: Node<'_>) -> Option<String> {
    let (node, (old, new)) =
        root.descendants().find_map(|node| Some((node, old_feature(node)?))).or(old_division(root))?;
    Some(format!(
        "This file seems to be written for Python 2: line {} has {old}. lockstep runs Python 3, which {new}.",
        node.line()
    ))
}

fn old_feature(node: Node<'_>) -> Option<Difference<'_>> {
    let is_old_name = match node.role {
        "attribute" => OLD_MEMBERS.contains(&node.text()),
        "function" => OLD_NAMES.contains(&node.text()),
        _ => false,
    };
    let imports_queue = || node.children().next().is_some_and(|module| module.text() == "Queue");
    Some(match node.kind() {
        "identifier" if is_old_name => (node.text(), "no longer has that name"),
        "print_statement" => ("print without brackets", "needs them"),
        "<>" => ("the operator <>", "uses != instead"),
        "except_clause" if node.tokens_and_children().any(|token| token.is(&[","])) => {
            ("a comma after except", "uses the word as instead")
        }
        "import_statement" | "import_from_statement" if imports_queue() => {
            ("the module Queue", "calls that module queue, with a small q")
        }
        _ => return None,
    })
}

/// Only LeetCode's template for Python 2 has `:rtype:`. In that version, `/` on whole numbers rounds down.
fn old_division(root: Node<'_>) -> Option<(Node<'_>, Difference<'_>)> {
    let has_old_template = root.descendants().any(|node| node.is(&["string"]) && node.text().contains(":rtype: int"));
    let division = root.descendants().find(|node| has_old_template && node.is(&["/", "/="]))?;
    Some((division, ("a division with /", "rounds down only with //")))
}
