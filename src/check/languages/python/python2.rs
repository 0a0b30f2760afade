//! Recognises a file that was written for Python 2, which LeetCode offers as "Python" beside "Python3".

use crate::teach::source::Node;

const OLD_NAMES: [&str; 5] = ["xrange", "raw_input", "unichr", "basestring", "izip"];
const OLD_MEMBERS: [&str; 5] = ["has_key", "iteritems", "iterkeys", "itervalues", "maxint"];

pub fn note(root: Node<'_>) -> Option<String> {
    let (node, feature) =
        root.descendants().find_map(|node| Some((node, old_feature(node)?))).or(old_division(root))?;
    Some(format!(
        "This file seems to be written for Python 2: line {} has {feature}. lockstep runs Python 3, where print needs \
         brackets, range replaces xrange, and // divides whole numbers.",
        node.line()
    ))
}

fn old_feature(node: Node<'_>) -> Option<String> {
    let is_old_name = match node.role {
        "attribute" => OLD_MEMBERS.contains(&node.text()),
        "function" => OLD_NAMES.contains(&node.text()),
        _ => false,
    };
    let imports_queue = || node.children().next().is_some_and(|module| module.text() == "Queue");
    match node.kind() {
        "identifier" if is_old_name => Some(node.text().into()),
        "print_statement" => Some("print without brackets".into()),
        "<>" => Some("the operator <>".into()),
        "except_clause" if node.tokens_and_children().any(|token| token.is(&[","])) => {
            Some("a comma after except".into())
        }
        "import_statement" | "import_from_statement" if imports_queue() => Some("the module Queue".into()),
        _ => None,
    }
}

/// Only LeetCode's template for Python 2 has `:rtype:`. In that version, `/` on whole numbers rounds down.
fn old_division(root: Node<'_>) -> Option<(Node<'_>, String)> {
    let has_old_template = root.descendants().any(|node| node.is(&["string"]) && node.text().contains(":rtype: int"));
    let division = root.descendants().find(|node| has_old_template && node.is(&["/", "/="]))?;
    Some((division, "a division with /, which rounds down only in Python 2".into()))
}
