"""What falls due as time passes: the deal, deadlines, prods and replacements."""
