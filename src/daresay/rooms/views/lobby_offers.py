"""What a device may do about a hosted room only between games."""

from daresay.core.labels import Blank, Group, Label
from daresay.core.message import Message, say, say_count
from daresay.rooms import actions
from daresay.rooms.record import Member
from daresay.rooms.state import RoomState
from daresay.rooms.views.offers import Offer, offer

_FEWEST_FOR_TEAMS = 4
_MOST_WITHOUT_TEAMS = 8  # past this, the wait for a turn is long
_TEAM_SIZE = 4
_MOST_TEAMS_SUGGESTED = 6


def lobby_offers(room: RoomState, device: int, *, keeper: bool) -> list[Offer]:
    offers = []
    if keeper:
        offers.append(offer(actions.SetOptions(), Label(say("Change the options"), group=Group.OPTIONS)))
        offers += _teams(room) if room.rules.joining else []
    for person in room.record.people:
        if person.device == device:
            offers += _own(room, person, alone=len(room.record.people_on(device)) == 1)
        if keeper or person.device == device:
            offers += _place(room, person, keeper=keeper)
    return offers


def _teams(room: RoomState) -> list[Offer]:
    def choice(count: int, text: Message) -> Offer:
        return offer(actions.SetTeams(count), Label(text, group=Group.TEAMS))

    players = sum(not person.watching for person in room.record.people)
    if teams := room.rules.teams(room.record.options):
        offers = [choice(teams - 1, say("Fewer teams"))] if teams > room.rules.seats[0] else []
        if teams < min(players, room.rules.seats[-1]):
            offers.append(choice(teams + 1, say("More teams")))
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


def _own(room: RoomState, person: Member, *, alone: bool) -> list[Offer]:
    name = person.name
    text = say("Change your name") if alone else say("Rename {name}", name=name)
    blank = Blank("to", say("New name"), "text")
    offers = [offer(actions.Rename(name), Label(text, group=Group.PERSON, about=name, blanks=(blank,)))]
    if room.rules.joining:
        text = say("Play, not watch") if person.watching else say("Just watch")
        offers.append(
            offer(actions.Watch(name, not person.watching), Label(text, group=Group.PERSON, about=name))
        )
    return offers


def _place(room: RoomState, person: Member, *, keeper: bool) -> list[Offer]:
    record, name = room.record, person.name
    if person.watching:
        return []
    if room.rules.teams(record.options):
        if len(record.seats) == 1 or sum(other.seat == person.seat for other in record.people) == 1:
            return []
        return [offer(actions.SwitchTeam(name), Label(say("Switch team"), group=Group.PERSON, about=name))]
    if not keeper or person.seat == 0:
        return []
    return [offer(actions.MoveUp(name), Label(say("Go earlier"), group=Group.PERSON, about=name))]
