"""What must hold of whatever lint says."""

from rulesdsl.common.diagnostics.text import render


def check_diagnostics(found):
    for each in found:
        assert each.message and (each.help or each.offers), each
        for source, start, end in (each.span, *(fix.span for fix in each.fixes)):
            assert source.path.is_file() and 0 <= start <= end <= len(source.text), each
        assert each.code in render([each], color=False)
