"""Defines `modbot setups`, which lists the setups, or prints one."""

import click


@click.command()
@click.argument("setup_id", metavar="[ID]", required=False)
@click.option("--markdown", is_flag=True, help="Print the setup's page as Markdown.")
def setups(setup_id: str | None, markdown: bool) -> None:
    """List the setups, or print one's roles and rules.

    \b
    Example:
      modbot setups jk9pp
    """
    from modbot.render import setup_page
    from modbot.setups import SETUP_IDS, load_setup

    if setup_id is None:
        click.echo(setup_page.overview(map(load_setup, SETUP_IDS)))
    else:
        setup = load_setup(setup_id)
        click.echo(setup_page.markdown(setup) if markdown else setup_page.plain(setup))
