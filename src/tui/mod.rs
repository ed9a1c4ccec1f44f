//! Full-screen play.
