"""qmgr's command line: `VERB OBJECT [NAMES] [ATTRIBUTE [OP VALUE], ...]`."""

from ..host import Exit

VERBS = ("set", "unset", "list", "print", "create", "delete")


class Command:
    def __init__(self, dialect, text):
        self.dialect = dialect
        self.text = text
        self.position = 0
        self.verb = self._keyword(VERBS, "Illegal operation: {}\nTry 'help' if you are having trouble.")
        self.kind = self._keyword(dialect.SCHEMA, "Illegal object type: {}.")
        self.names = self._names()
        self.attributes = self._attributes()

    def _keyword(self, choices, complaint):
        word = self._take(" \t\n")
        for choice in choices:
            if word and choice.startswith(word):
                return choice
        raise Exit(self.dialect.ILLEGAL_STATUS, "qmgr: " + complaint.format(word) + "\n")

    def _names(self):
        """A word that is not a known attribute is taken for a name: for `server`, a host to contact."""
        start = self.position
        word = self._take(" \t\n=")
        if not word or self.dialect.is_attribute(self.kind, word.rstrip("+-")):
            self.position = start
            return []
        return word.split(",")

    def _attributes(self):
        found = []
        while self._skip():
            name = self._take(" \t\n=+-,")
            if not name:
                self._fail()
            operator, value = self._assignment() if self.verb in ("set", "create") else (None, None)
            found.append((name, operator, value))
            if self._skip():
                if self.text[self.position] != ",":
                    self._fail()
                self.position += 1
        if not found and self.verb in ("set", "unset"):
            self._fail(self.dialect.NO_ATTRIBUTE)
        return found

    def _assignment(self):
        self._skip()
        for operator in ("=", "+=", "-="):
            if self.text.startswith(operator, self.position):
                self.position += len(operator)
                return operator, self._value()
        return self._fail()

    def _value(self):
        if not self._skip():
            self._fail()
        start, value = self.position, ""
        while self.position < len(self.text) and self.text[self.position] not in " \t\n,":
            letter = self.text[self.position]
            if letter in "'\"" and (self.position == start or self.dialect.JOINS_QUOTES):
                end = self.text.find(letter, self.position + 1)
                if end < 0:
                    self._fail()
                value += self.text[self.position + 1 : end]
                self.position = end + 1
                if not self.dialect.JOINS_QUOTES:
                    break
            else:
                value += letter
                self.position += 1
        if self.dialect.ASCII_ONLY and any(not " " <= letter <= "~" for letter in value):
            self.position = start
            self._fail()
        return value

    def _skip(self):
        """Move past blanks, and say whether anything is left."""
        self.position = len(self.text) - len(self.text[self.position :].lstrip())
        return self.position < len(self.text)

    def _take(self, stops):
        self._skip()
        start = self.position
        while self.position < len(self.text) and self.text[self.position] not in stops:
            self.position += 1
        return self.text[start : self.position]

    def _fail(self, message=None):
        message = message or self.dialect.SYNTAX_ERROR
        raise Exit(self.dialect.SYNTAX_STATUS, f"qmgr: {message}\n{self.text}\n{' ' * self.position}^\n")
