//! A game at a keyboard: a session, with saves, hints and the writer's debug commands. Both play modes drive it.
