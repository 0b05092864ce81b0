"""What a device may do about people: its own and, if it is the host's, everyone."""

from daresay.core.labels import Blank, Choice, Group, Label
from daresay.core.message import Message, say, say_count
from daresay.core.topics import PRIVATE
from daresay.rooms import actions, seating
from daresay.rooms.record import Member
from daresay.rooms.state import RoomState
from daresay.rooms.views.offers import Offer, offer

_FEWEST_FOR_TEAMS = 4
_MOST_WITHOUT_TEAMS = 8  # past this, the wait for a turn is long
_TEAM_SIZE = 4
_MOST_TEAMS_SUGGESTED = 6

_OLD_TOPICS = Blank(
    "old",
    say("Anything that you ticked before stays hidden on this screen."),
    "one",
    (
        Choice("keep", say("Keep it, and add these"), chosen=True),
        Choice("forget", say("Replace it with these")),
    ),
)


def people_offers(room: RoomState, device: int, *, host: bool) -> list[Offer]:
    offers = _teams(room) if host and room.match is None and room.rules.has_teams else []
    is_a_phone = room.record.kind_of(device) == "phone"
    for person in room.record.present.values():
        own = person.device == device
        if own:
            offers += _own(room, person, yours=is_a_phone)
        if own or host:
            offers += _place(room, person, host=host)
            offers += _marking_and_removing(room, person, yours=own and is_a_phone)
    return offers


def _own(room: RoomState, person: Member, *, yours: bool) -> list[Offer]:
    name, offers = person.name, []
    if person.plays_at is not None:
        text = say("Change your pawn") if yours else say("Change {name}’s pawn", name=name)
        offers.append(offer(actions.Restyle(name), Label(text, group=Group.STYLE, about=name)))
    if room.rules.party:
        offers.append(_ruling_out(room, person, yours=yours))
    if room.match is None:
        text = say("Change your name") if yours else say("Rename {name}", name=name)
        blank = Blank("to", say("New name"), "text")
        offers.append(
            offer(actions.Rename(name), Label(text, group=Group.PERSON, about=name, blanks=(blank,)))
        )
    if room.match is None and room.rules.has_audience:
        text = say("Play, not watch") if person.watching else say("Just watch")
        offers.append(
            offer(actions.Watch(name, not person.watching), Label(text, group=Group.PERSON, about=name))
        )
    return offers


def _ruling_out(room: RoomState, person: Member, *, yours: bool) -> Offer:
    is_shown = yours and person.topics_set_on == person.device
    choices = tuple(
        Choice(topic, title, is_shown and topic in person.topics) for topic, title in PRIVATE.items()
    )
    question = (
        say("Tick what you would rather not get. Nobody is told, but such a card on show is replaced.")
        if room.match
        else say("Tick anything that you would rather not get. Nobody else is told.")
    )
    topics = Blank("topics", question, "many", choices)
    blanks = (topics,) if is_shown else (_OLD_TOPICS, topics)
    if not yours:
        text = say("Rule out topics for {name}", name=person.name)
        label = Label(text, group=Group.PERSON, about=person.name, blanks=blanks)
    else:
        label = Label(say("Rule out topics"), group=Group.USUAL if room.match else Group.IDLE, blanks=blanks)
    return offer(actions.RuleOut(person.name), label)


def _place(room: RoomState, person: Member, *, host: bool) -> list[Offer]:
    record, name = room.record, person.name

    def only(action: actions.RoomAction, text: Message) -> list[Offer]:
        return [offer(action, Label(text, group=Group.PERSON, about=name))]

    if room.match:
        has_a_place = person.plays_at is None and not room.over and seating.seat_for(room, person) is not None
        return (
            only(actions.Watch(name, watching=False), say("Give them a seat")) if host and has_a_place else []
        )
    if room.teams:
        may_switch = person.seat is not None and record.seat_count > 1 and record.at(person.seat)[1:]
        return only(actions.SwitchTeam(name), say("Switch team")) if may_switch else []
    if host and person.seat != 0 and not (person.watching and person.seat is None):
        return only(actions.MoveUp(name), say("Go earlier"))
    return []


def _marking_and_removing(room: RoomState, person: Member, *, yours: bool) -> list[Offer]:
    name, offers = person.name, []
    if room.rules.party:
        text = say("Say what suits you") if yours else say("Say what suits {name}", name=name)
        offers.append(offer(actions.Mark(name), Label(text, group=Group.MARK, about=name)))
    if room.rules.party or room.match is None:
        text = say("Leave the game") if yours else say("Remove {name}", name=name)
        warning = say("Leave this game?") if yours else say("Remove {name} from the game?", name=name)
        label = Label(text, warning=warning, group=Group.LEAVE if yours else Group.REMOVE, about=name)
        offers.append(offer(actions.RemovePlayer(name), label))
    return offers


def _teams(room: RoomState) -> list[Offer]:
    def choice(count: int, text: Message) -> Offer:
        return offer(actions.SetTeams(count), Label(text, group=Group.TEAMS))

    players, teams = (
        sum(not person.watching for person in room.record.present.values()),
        room.record.seat_count,
    )
    if room.teams:
        offers = [choice(teams - 1, say("Fewer teams"))] if teams > room.rules.seats[0] else []
        if room.rules.seats[0] <= teams + 1 <= min(players, room.rules.seats[-1]):
            offers.append(choice(teams + 1, say("More teams")))
        if players > teams > 1:
            offers.append(offer(actions.ShuffleTeams(), Label(say("Shuffle the teams"), group=Group.TEAMS)))
        return [*offers, choice(0, say("No teams"))]
    if players < _FEWEST_FOR_TEAMS:
        return []
    count = min(max(room.rules.seats[0], -(-players // _TEAM_SIZE)), _MOST_TEAMS_SUGGESTED)
    text = say_count("Split into {count} team", "Split into {count} teams", count)
    if players <= _MOST_WITHOUT_TEAMS:
        return [choice(count, text)]
    if players > room.rules.seats[-1]:
        note = say("Without teams, only {most} can play and the rest watch.", most=room.rules.seats[-1])
    else:
        note = say("With this many, teams keep the game moving.")
    return [offer(actions.SetTeams(count), Label(text, tone="good", group=Group.TEAMS, note=note))]
