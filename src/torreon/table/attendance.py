"""What a host knows of who is there. A table has no clock, so it asks."""


class Attendance:
    """As it is, this suits a host with one device: nobody is ever absent."""

    def connected(self, holder: str) -> bool:
        return False

    def absent(self, holder: str) -> bool:
        """Whether they have been away, or have kept the table waiting, for long enough."""
        return False


NOBODY_ABSENT = Attendance()
