"""The coach's findings as sentences. They claim no more than the lines show."""

from dama_engine._game import Game
from dama_engine._values import Move, Side, square_name
from dama_engine.coach.advice import Advice, Merit, passed
from dama_engine.coach.chances import chance
from dama_engine.coach.judgement import Judgement
from dama_engine.coach.story import Haul, Story

_MOST_DEEDS = 3  # in a sentence with both costs and gains
_MOST_GIVEN = 4  # pieces that are counted up outside a combination; of more, only the balance is told
_MOST_REPLIES = 9  # plies that a sentence spells out
_TOLD_IN_FULL = Merit.WINS_ENDING, Merit.DRAWS_ENDING, Merit.GAINS
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2))


class Narrator:
    """Speaks English. For another language or notation, override the first four methods."""

    def translate(self, context: str, text: str, note: str = "", count: int = -1, /) -> str:
        """Takes the arguments of Qt's `translate`, so that Qt's tools find the texts below."""
        return text

    def move(self, game: Game, move: Move, /) -> str:
        return str(move)

    def square(self, square: int, /) -> str:
        return square_name(square)

    def number(self, number: int, /) -> str:
        return _NUMBERS.get(number, str(number))

    def remark(self, judgement: Judgement) -> str:
        """All that there is to say of a marked move, with the play that punishes it."""
        if (allowed := self.allows(judgement)) and judgement.replies:
            game, moves = judgement.game.after(judgement.move), []
            for reply in judgement.replies[:_MOST_REPLIES]:
                moves.append(self.move(game, reply))
                game = game.after(reply)
            stop = " …" if len(judgement.replies) > _MOST_REPLIES else "."
            allowed = f"{allowed.removesuffix('.')}: {' '.join(moves)}{stop}"
        return " ".join(filter(None, (self.fall(judgement), allowed, self.better(judgement))))

    def fall(self, judgement: Judgement) -> str:
        if judgement.side == Side.WHITE:
            text = self.translate("Review", "White's chances fall from {before}% to {after}%.")
        else:
            text = self.translate("Review", "Black's chances fall from {before}% to {after}%.")
        return text.format(before=round(chance(judgement.best_score)), after=round(chance(judgement.score)))

    def allows(self, judgement: Judgement) -> str:
        """What the move lets the opponent do, or "" if its line brings them nothing."""
        story, ending = judgement.punishment, judgement.ending
        if not story:
            return ""
        if story.outcome and story.outcome.winner is None and len(story.line) == 1:
            return self.translate("Review", "The move draws the game at once.")
        if ending and ending.winner is None:
            return self.translate("Review", "With best play the ending is now a draw.")
        if ending and ending.winner == story.side:
            if story.side == Side.WHITE:
                return self.translate("Review", "With best play White now wins the ending.")
            return self.translate("Review", "With best play Black now wins the ending.")
        return self._breakthrough(story) or self.story(story)

    def better(self, judgement: Judgement) -> str:
        """The best move, and what it does."""
        move, advice = self.move(judgement.game, judgement.best_line[0]), judgement.better
        text = self.translate("Review", "Better was {move}.")
        if not (advice and judgement.punishment):
            return text.format(move=move)
        merit, threat = advice.merit, advice.threat
        is_still_on = bool(threat and threat.line[0] in judgement.game.after(judgement.move).position._moves())
        if merit in _TOLD_IN_FULL or (merit == Merit.SAVES_PIECE and is_still_on):
            return f"{text.format(move=move)} {self.reason(advice)}"
        if threat and is_still_on:
            text = self.translate("Review", "Better was {move}, which stops the threat {threat}.")
            return text.format(move=move, threat=self.move(passed(advice.game), threat.line[0]))
        if advice.story.line and 0 <= -advice.story.gain < judgement.punishment.gain and not advice.story.ending:
            if advice.story.gain:
                text = self.translate("Review", "Better was {move}, which loses less.")
            else:
                text = self.translate("Review", "Better was {move}, which loses nothing.")
        return text.format(move=move)

    def reason(self, advice: Advice) -> str:
        """Why a move is good."""
        match advice.merit:
            case Merit.ONLY_MOVE:
                return self.translate("Advice", "It is the only move.")
            case Merit.WINS_ENDING:
                return self.translate("Advice", "With best play it wins the ending.")
            case Merit.DRAWS_ENDING:
                return self.translate("Advice", "It holds the draw.")
            case Merit.GAINS:
                return self._breakthrough(advice.story) or self.story(advice.story)
            case Merit.SAVES_PIECE:
                text = self.translate("Advice", "It saves the piece on {square}, which was about to be taken.")
                return text.format(square=self.square(advice.move.start))
            case Merit.STOPS_THREAT:
                return self._threat(advice)
            case Merit.RESISTS:
                return self.translate("Advice", "It is the best defence in a bad position.")
            case Merit.SACRIFICES:
                return self.translate("Advice", "It gives up material, and the position makes up for it.")
            case Merit.EXCHANGES:
                return self.translate("Advice", "It leads to an even exchange.")
            case Merit.QUIET:
                return self.translate("Advice", "A quiet move that gives nothing away.")

    def story(self, story: Story) -> str:
        """What `story.side` gives and gets, or "" unless the story is telling."""
        if not story.is_telling:
            return ""
        lost, won = story.lost, story.won
        if lost.men + lost.kings <= _MOST_GIVEN or story.is_combination:
            costs, gains = self._costs(lost), self._gains(won, self.translate("Story", "takes {pieces}", "a deed"))
        else:
            lost, won = (Haul(), Haul()) if story.outcome or story.ending else (lost.beyond(won), won.beyond(lost))
            costs = [self.translate("Story", "trades many pieces", "a deed"), *self._costs(lost)]
            gains = self._gains(won, self.translate("Story", "wins {pieces}", "a deed: comes out so much ahead"))
        gains += self._results(story)
        if story.side == Side.WHITE:
            first = self.translate("Story", "White {deeds}.", "a list of deeds")
            second = self.translate("Story", "In return, White {deeds}.", "a list of deeds")
        else:
            first = self.translate("Story", "Black {deeds}.", "a list of deeds")
            second = self.translate("Story", "In return, Black {deeds}.", "a list of deeds")
        if costs and (len(costs + gains) > _MOST_DEEDS or _is_mixed(lost) or _is_mixed(won)):
            return f"{first.format(deeds=self._listed(costs, lost))} {second.format(deeds=self._listed(gains, won))}"
        return first.format(deeds=self._listed(costs + gains, won))

    def _threat(self, advice: Advice) -> str:
        threat = advice.threat
        assert threat
        text = self.translate("Advice", "It stops the threat {move}, by which {sentence}", "'White takes two men.'")
        return text.format(move=self.move(passed(advice.game), threat.line[0]), sentence=self.story(threat))

    def _breakthrough(self, story: Story) -> str:
        """For a line in which a man is crowned and nothing else happens."""
        if (story.won, story.lost) != (Haul(crowned=1), Haul()) or story.outcome or story.ending or len(story.line) < 3:
            return ""
        if story.side == Side.WHITE:
            return self.translate("Story", "A white man gets through and is crowned.")
        return self.translate("Story", "A black man gets through and is crowned.")

    def _costs(self, lost: Haul) -> list[str]:
        costs = []
        if given := self._pieces(lost):
            costs.append(self.translate("Story", "gives {pieces}", "a deed").format(pieces=given))
        if (count := lost.crowned) == 1:
            costs.append(self.translate("Story", "allows a crowning", "a deed: lets the opponent make one king"))
        elif count:
            text = self.translate("Story", "allows {count} crownings", "a deed", count)
            costs.append(text.format(count=self.number(count)))
        return costs

    def _gains(self, won: Haul, taking: str) -> list[str]:
        gains = []
        if taken := self._pieces(won):
            gains.append(taking.format(pieces=taken))
        if (count := won.crowned) == 1:
            gains.append(self.translate("Story", "crowns", "a deed: makes one man a king"))
        elif count:
            text = self.translate("Story", "crowns {count} men", "a deed", count)
            gains.append(text.format(count=self.number(count)))
        return gains

    def _results(self, story: Story) -> list[str]:
        if story.outcome and story.outcome.winner is None:
            return [self.translate("Story", "draws the game", "a deed")]
        if story.outcome:
            return [self.translate("Story", "wins the game", "a deed")]
        if story.ending and story.ending.winner is None:
            return [self.translate("Story", "reaches a drawn ending", "a deed")]
        return [self.translate("Story", "reaches a won ending", "a deed")] if story.ending else []

    def _listed(self, deeds: list[str], haul: Haul) -> str:
        text, *rest = deeds
        for deed in rest[:-1]:
            middle = self.translate("Story", "{deeds}, {next}", "the middle of a list of deeds")
            text = middle.format(deeds=text, next=deed)
        if not rest:
            return text
        if _is_mixed(haul):
            end = self.translate("Story", "{deeds}, and {last}", "the end of a list of deeds that has an 'and' already")
        else:
            end = self.translate("Story", "{deeds} and {last}", "the end of a list of deeds")
        return end.format(deeds=text, last=rest[-1])

    def _pieces(self, haul: Haul) -> str:
        if _is_mixed(haul):
            both = self.translate("Story", "{men} and {kings}", "what is given or taken")
            return both.format(men=self._men(haul.men), kings=self._kings(haul.kings))
        return self._men(haul.men) if haul.men else self._kings(haul.kings) if haul.kings else ""

    def _men(self, count: int) -> str:
        if count == 1:
            return self.translate("Story", "one man", "what is given or taken")
        return self.translate("Story", "{count} men", "what is given or taken", count).format(count=self.number(count))

    def _kings(self, count: int) -> str:
        if count == 1:
            return self.translate("Story", "one king", "what is given or taken")
        text = self.translate("Story", "{count} kings", "what is given or taken", count)
        return text.format(count=self.number(count))


def _is_mixed(haul: Haul) -> bool:
    return bool(haul.men and haul.kings)
