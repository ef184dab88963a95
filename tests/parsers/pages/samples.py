"""Small invented pages in each forum's markup. A post is (id, author, body)."""


def phpbb(posts, start=0, following=None, head=""):
    blocks = "".join(
        f'<div id="p{id_}" class="post"><div class="postbody"><p class="author">'
        f'<a class="username" href="./memberlist.php?mode=viewprofile&amp;u=7">{author}</a></p>'
        f'<div class="content">{body}</div></div></div>'
        for id_, author, body in posts
    )
    pager = f'<div class="pagination"><a rel="next" href="{following}">x</a></div>'
    here = f'<ul class="pagination"><li class="active">{start + 1}</li></ul>'
    return (
        f'<html><head>{head}</head><body id="phpbb">'
        f'<h2><a href="./viewtopic.php?t=6&amp;start={start}">Game</a></h2>'
        f"{blocks}{here}{pager if following else ''}</body></html>"
    )


def xenforo(posts, number=1, following=None, extra=""):
    blocks = "".join(
        f'<article class="message message--post" data-author="{author}" data-content="post-{id_}">'
        f'<h4 class="message-name"><a data-user-id="7">{author}</a></h4>'
        f'<time class="u-dt" datetime="2027-01-03T18:00:{id_ % 60:02}+0100"></time>'
        f'<div class="message-content"><article class="message-body"><div class="bbWrapper">{body}'
        f'</div></article>{extra}<aside class="message-signature"><div class="bbWrapper">'
        "<b>VOTE: Ann</b></div></aside></div></article>"
        for id_, author, body in posts
    )
    here = "https://forum.example/threads/game.6/" + (f"page-{number}" if number > 1 else "")
    link = f'<link rel="next" href="{following}">' if following else ""
    return f'<html id="XF"><link rel="canonical" href="{here}">{link}{blocks}</html>'


def vbulletin(posts, first=None, following=None, extra=""):
    blocks = "".join(
        f'<li class="postcontainer" id="post_{id_}"><a class="username" href="member.php?u=7">'
        f'<strong>{author}</strong></a><blockquote class="postcontent restore">{body}</blockquote>'
        f'{extra}<blockquote class="signature"><b>VOTE: Ann</b></blockquote></li>'
        for id_, author, body in posts
    )
    links = [(rel, url) for rel, url in (("start", first), ("next", following)) if url]
    pager = "".join(f'<a rel="{rel}" href="{url}">x</a>' for rel, url in links)
    return (
        '<html id="vbulletin_html"><base href="https://forum.example/">'
        f'<form class="pagination">{pager}</form><li class="postcontainer" id="post_ad"></li>'
        f"{blocks}</html>"
    )
