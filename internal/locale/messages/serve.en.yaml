# What fivefive serve prints, and the errors of its server.
open: Open that address in a browser. Ctrl-C stops the workbench.
folder: The pack is kept in {folder}
other-port: Port {taken} is taken, so {port} is used.
bad-port: "port {port} cannot be used: {cause}; leave out --port to take a free one"
unkept-key: "The key cannot be kept, so the address changes at the next start: {cause}"
no-page: there is no page at this address
no-route: "there is no such route: POST to /api/ and one of solve, check, analyze, review, polish, generate or export"
no-key: the pack needs the key in the address that fivefive serve printed
foreign-host: the workbench answers only to 127.0.0.1 and localhost
cross-origin: the workbench answers only its own pages
busy: "the workbench is busy: it answers {most} such requests at once; try again when one has ended"
stopped: the workbench was stopped
timeout: the work reached the time limit of {limit}
large-body: the request is larger than the limit of {limit} MiB
range: "{name} is {number}: here it runs from 1 to {limit}"
claimed: the N that {name} claims
moves: the number of moves
moves-in: the number of moves in {name}
long-solution: the solution of {name} is too long for a win in {limit}, which is the limit
many-items: the text holds more than the limit of {limit} positions or games
illegal: move {number}, {move}, is illegal
stops-short: "In this address, {cause}. Only the moves before it are shown."
other-reading: "{cause}. The game is legal under the other reading of the lone tile: choose that above, if it is how you played"
bad-zip: "{name} is a damaged zip"
large-zip: "{name} holds more than {limit} MiB: unpack it, and use fivefive pack add"
