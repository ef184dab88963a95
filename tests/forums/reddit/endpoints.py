"""The stand-in's answers, in the shapes of Reddit's."""

import re
from collections import defaultdict

from tests.forums.reddit.world import BOT

LISTING_CAP = 1000
ROUTES = []


class Refusal(Exception):
    def __init__(self, status, headers=None, **body):
        self.status, self.headers, self.body = status, headers or {}, {"error": status, **body}


def route(method, pattern):
    def register(answer):
        ROUTES.append((method, re.compile(pattern), answer))
        return answer

    return register


def listing(things, after=None):
    return {"kind": "Listing", "data": {"after": after, "before": None, "children": things}}


def paged(oldest_first, form):
    items = oldest_first[::-1][:LISTING_CAP]
    names = [item.name for item in items]
    after = form.get("after")
    start = 0 if after is None else names.index(after) + 1 if after in names else len(names)
    end = start + min(int(form.get("limit", 25)), 100)
    things = [item.thing() for item in items[start:end]]
    return listing(things, names[end - 1] if names[end:] else None)


def done(**data):
    return {"json": {"errors": []} | ({"data": data} if data else {})}


def failed(code, message="no"):
    return {"json": {"errors": [[code, message, None]]}}


class Endpoints:
    def __init__(self, world):
        self.world = world
        self.tree_size = 200
        """The most comments in one answer about a tree. The rest go behind `more` stubs."""
        self.tree_depth = 10
        self.omitted = set()
        """Ids that api/info leaves out."""
        self.replies_unseen = False
        """A comment is accepted, and the answer does not hold it."""
        self.listing_lag = 0

    def answer(self, method, path, form):
        for verb, pattern, answer in ROUTES:
            if verb == method and (found := pattern.fullmatch(path.strip("/"))):
                return answer(self, form, *found.groups())
        raise Refusal(404, message="Not Found")

    @route("GET", r"api/v1/me")
    def me(self, form):
        return self.user(form, BOT)["data"]

    @route("GET", r"user/([^/]+)/about")
    def user(self, form, name):
        account = self.world.accounts.get(name.casefold())
        if account is None or account.deleted:
            raise Refusal(404, message="Not Found")
        data = {"id": account.id, "accept_pms": account.accept_pms, "comment_karma": account.karma}
        shown = {"is_suspended": True} if account.suspended else data
        return {"kind": "t2", "data": {"name": account.name, **shown}}

    @route("GET", r"user/([^/]+)/comments")
    def user_comments(self, form, name):
        return paged([c for c in self._listed() if c.author.name == name], form)

    @route("GET", r"user/([^/]+)/submitted")
    def user_submissions(self, form, name):
        return paged([s for s in self.world.submissions.values() if s.author.name == name], form)

    @route("GET", r"r/(\w+)/about")
    def about(self, form, name):
        subreddit = self._subreddit(name)
        data = {
            "display_name": subreddit.name,
            "subreddit_type": "public",
            "user_is_banned": BOT in subreddit.banned,
            "user_is_moderator": BOT in subreddit.moderators,
        }
        return {"kind": "t5", "data": data}

    @route("GET", r"r/(\w+)/about/moderators")
    def moderators(self, form, name):
        team = self._subreddit(name).moderators.items()
        children = [{"name": who, "mod_permissions": rights} for who, rights in team]
        return {"kind": "UserList", "data": {"children": children}}

    @route("GET", r"r/(\w+)/comments")
    def subreddit_comments(self, form, name):
        subreddit = self._subreddit(name)
        return paged([c for c in self._listed() if c.subreddit is subreddit], form)

    @route("GET", r"r/(\w+)/new")
    def subreddit_submissions(self, form, name):
        subreddit = self._subreddit(name)
        return paged([s for s in self.world.submissions.values() if s.subreddit is subreddit], form)

    @route("GET", r"api/info")
    def info(self, form):
        names = form["id"].split(",")
        if len(names) > 100:
            raise Refusal(414)
        found = filter(None, map(self.world.find, names))
        return listing([thing.thing() for thing in found if thing.id not in self.omitted])

    @route("GET", r"comments/(\w+)(?:/_/(\w+))?")
    def tree(self, form, thread, root):
        submission = self._thing(f"t3_{thread}")
        replies = self._replies(thread)
        top = [self.world.comments[root]] if root else replies[f"t3_{thread}"]
        branches = self._branches(top, replies, iter(range(self.tree_size)), depth=0)
        return [listing([submission.thing()]), listing(branches)]

    @route("POST", r"api/morechildren")
    def more_children(self, form):
        ids = form["children"].split(",")
        if len(ids) > 100:
            raise Refusal(414)
        replies = self._replies(self._thing(form["link_id"]).id)
        top = [self.world.comments[id] for id in ids]
        return done(things=_flat(self._branches(top, replies, iter(range(self.tree_size)), 0)))

    @route("POST", r"api/submit")
    def submit(self, form):
        subreddit = self.world.subreddits.get(form["sr"].casefold())
        if subreddit is None:
            return failed("SUBREDDIT_NOEXIST")
        if subreddit.closed or BOT in subreddit.banned:
            return failed("SUBREDDIT_NOTALLOWED")
        if len(form["title"]) > 300:
            return failed("TOO_LONG")
        id = self.world.submit(BOT, form["title"], form["text"], subreddit.name)
        return done(id=id, name=f"t3_{id}", drafts_count=0)

    @route("POST", r"api/comment")
    def comment(self, form):
        submission = self._thing(form["thing_id"])
        if BOT in submission.subreddit.banned:
            raise Refusal(403, message="Forbidden")
        if submission.archived:
            return failed("TOO_OLD")
        if submission.locked and BOT not in submission.subreddit.moderators:
            return failed("THREAD_LOCKED")
        if len(form["text"]) > 10_000:
            return failed("TOO_LONG")
        id = self.world.post(BOT, submission.id, form["text"], late=self.listing_lag)
        return done(things=[] if self.replies_unseen else [self.world.comments[id].thing()])

    @route("POST", r"api/editusertext")
    def edit(self, form):
        thing = self._thing(form["thing_id"])
        if thing.author.name != BOT:
            raise Refusal(403, message="Forbidden")
        if thing.deleted:
            return failed("DELETED_COMMENT")
        if len(form["text"]) > 10_000:
            return failed("TOO_LONG")
        self.world.edit(BOT, None, form["thing_id"], form["text"])
        return done(things=[thing.thing()])

    @route("POST", r"api/(un)?lock")
    def lock(self, form, unlock):
        self._moderated(form["id"]).locked = not unlock
        return {}

    @route("POST", r"api/distinguish")
    def distinguish(self, form):
        comment = self._moderated(form["id"])
        comment.distinguished = "moderator"
        if form.get("sticky") == "True":
            for other in self.world.comments.values():
                if other.thread == comment.thread:
                    other.stickied = other is comment
        return done(things=[comment.thing()])

    @route("GET", r"message/unread")
    def unread(self, form):
        letters = [each for each in self.world.letters if each.recipient == BOT and each.new]
        for letter in letters:
            letter.new = form.get("mark", "true").lower() == "false"
        return paged(letters, form)

    @route("GET", r"message/sent")
    def sent(self, form):
        bot = self.world.account(BOT)
        return paged([each for each in self.world.letters if each.author is bot], form)

    @route("POST", r"api/read_message")
    def mark_read(self, form):
        names = form["id"].split(",")
        for letter in self.world.letters:
            letter.new = letter.new and letter.name not in names
        return {}

    @route("POST", r"api/compose")
    def compose(self, form):
        account = self.world.accounts.get(form["to"].casefold())
        if account is None or account.deleted:
            return failed("USER_DOESNT_EXIST")
        if not account.accept_pms:
            return failed("NOT_WHITELISTED_BY_USER_MESSAGE")
        if len(form["subject"]) > 100 or len(form["text"]) > 10_000:
            return failed("TOO_LONG")
        self.world.message(BOT, account.name, form["text"], form["subject"])
        return done()

    def _listed(self):
        now = self.world.now()
        return [c for c in self.world.comments.values() if c.listed_from <= now and not c.deleted]

    def _subreddit(self, name):
        subreddit = self.world.subreddits.get(name.casefold())
        if subreddit is None:
            raise Refusal(302, {"Location": f"/subreddits/search.json?q={name}"})
        if subreddit.closed:
            raise Refusal(404 if subreddit.closed == "banned" else 403, reason=subreddit.closed)
        return subreddit

    def _thing(self, fullname):
        if (thing := self.world.find(fullname)) is None:
            raise Refusal(404, message="Not Found")
        self._subreddit(thing.subreddit.name)
        return thing

    def _moderated(self, fullname):
        thing = self._thing(fullname)
        if not {"all", "posts"} & set(thing.subreddit.moderators.get(BOT, ())):
            raise Refusal(403, message="Forbidden")
        return thing

    def _replies(self, thread):
        replies = defaultdict(list)
        for comment in reversed(self.world.comments.values()):
            if comment.thread == thread:
                replies[comment.parent].append(comment)
        return replies

    def _branches(self, siblings, replies, room, depth):
        if depth == self.tree_depth:
            return [_more(siblings[0].parent, [])]
        things = []
        for index, comment in enumerate(siblings):
            if next(room, None) is None:
                return [*things, _more(comment.parent, [rest.id for rest in siblings[index:]])]
            things.append(comment.thing())
            if below := replies[f"t1_{comment.id}"]:
                branches = self._branches(below, replies, room, depth + 1)
                things[-1]["data"]["replies"] = listing(branches)
        return things


def _more(parent, ids):
    id = ids[0] if ids else "_"
    data = {"count": len(ids), "name": f"t1_{id}", "id": id, "parent_id": parent, "children": ids}
    return {"kind": "more", "data": data}


def _flat(things):
    flat = []
    for thing in things:
        flat.append(thing)
        if replies := thing["data"].get("replies"):
            thing["data"]["replies"] = ""
            flat += _flat(replies["data"]["children"])
    return flat
