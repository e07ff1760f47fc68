"""Making training sentences from unordered trees and their plain references."""

from treesay.align.corpus import Alignment, align

__all__ = ["Alignment", "align"]
