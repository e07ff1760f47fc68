"""From a content tree to a full tree: adding the function words and the punctuation."""
