//! The language server: the analysis of `validate`, on an editor's unsaved buffers.

mod client;
mod completion;
mod cursor;
mod fixes;
mod navigation;
mod places;
mod publish;
mod server;
mod transport;
mod workspace;

use crossbeam_channel::select_biased;

use server::Server;

/// Serves on standard input and output until the editor leaves. Says whether it asked for a shutdown first.
pub fn serve() -> bool {
    let messages = transport::listen();
    let (proof_sender, proofs) = crossbeam_channel::unbounded();
    let mut server = Server::new(proof_sender);
    loop {
        // Before the analysis, so that no edit falls between reading a pack and watching it.
        let [edits, moves] = server.workspace.changes_on_disk();
        // Only once the editor has nothing more to say, so that a burst of typing is analysed once.
        if messages.is_empty() {
            server.catch_up();
        }
        select_biased! {
            recv(messages) -> message => {
                if message.map_or(true, |message| server.handle(message).is_break()) {
                    return server.is_shut_down();
                }
            }
            recv(proofs) -> proof => proof.into_iter().for_each(|proof| server.workspace.accept(proof)),
            recv(edits) -> _ => server.workspace.search_folders(),
            recv(moves) -> _ => server.workspace.search_folders(),
        }
    }
}
