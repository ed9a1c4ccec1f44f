//! Playing: parsing commands, choosing things, narration, saves and transcripts.
