//! What can be reached if nothing is ever lost: quick, and certain of what it calls unreachable.
