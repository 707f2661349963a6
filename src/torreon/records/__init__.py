"""What users keep in files: records of games, and variants."""

from torreon.records.files import check_writable, load_file, write_atomically
from torreon.records.proof import DiceProof, verify
from torreon.records.reading import read_record, record_from_json
from torreon.records.record import MAX_STEPS, Participant, Record, Result, Resumption, StandIn
from torreon.records.text import MAX_RECORD_BYTES
from torreon.records.variant import Variant, read_variant, variant_text

__all__ = [
    "MAX_RECORD_BYTES",
    "MAX_STEPS",
    "DiceProof",
    "Participant",
    "Record",
    "Result",
    "Resumption",
    "StandIn",
    "Variant",
    "check_writable",
    "load_file",
    "read_record",
    "read_variant",
    "record_from_json",
    "variant_text",
    "verify",
    "write_atomically",
]
