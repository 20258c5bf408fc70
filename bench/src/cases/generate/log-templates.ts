import { rows } from "./random.ts";

/** What each kind of server says all day: level and message, the commonest first. */
export const ROUTINE = [
  `INFO :: {GET|GET|POST|PUT} {url} completed with {200|200|201|304} in {ms}ms request_id={id} user={user}
DEBUG :: cache {hit|miss} for key session:{id}
INFO :: order {order} {created|paid|packed|shipped} for customer {user}, total {n}.{percent}
INFO :: health check from {ip} ok
WARN :: slow request {url} took {ms}ms request_id={id}
INFO :: sent {receipt|welcome|reminder} mail to {user}@example.com
ERROR :: 404 not found: {url} from {ip}
WARN :: deprecated parameter "{word}" used by client {ip}
ERROR :: client {ip} closed the connection before the response was sent`,
  `INFO :: Receiving block {block} src: /{ip}:{port} dest: /{peer}:50010
INFO :: PacketResponder {small} for block {block} terminating
INFO :: Received block {block} of size {bytes} from /{ip}
INFO :: blockMap updated: {ip}:50010 is added to {block} size {bytes}
INFO :: Verification succeeded for {block}
INFO :: Deleting block {block} file /data/current/subdir{small}/{block}
WARN :: {ip}:50010 got exception while serving {block} to /{peer}`,
  `INFO :: Failed password for {user} from {ip} port {port} ssh2
INFO :: Received disconnect from {ip}: 11: Bye Bye [preauth]
INFO :: pam_unix(cron:session): session {opened|closed} for user {user}
WARN :: authentication failure; logname= uid=0 euid=0 tty=ssh rhost={ip}
INFO :: Invalid user {word} from {ip}
INFO :: Started Session {n} of user {user}.
INFO :: DHCPACK of {ip} from {peer}
ERROR :: error: kex_exchange_identification: Connection closed by {ip}`,
  `INFO :: Running task {small}.0 in stage {percent}.0 (TID {n}) on {host}
INFO :: Finished task {small}.0 in stage {percent}.0 (TID {n}) in {ms} ms on {host}
INFO :: Block rdd_{percent}_{small} stored as values in memory (estimated size {percent}.{small} KB)
INFO :: Progress of attempt {job} is : 0.{n}
INFO :: Assigned container {id} to {job} on {host}
WARN :: Failed to renew lease for {job} for {percent} seconds. Will retry shortly
INFO :: Job {job} state changed to {RUNNING|SUCCEEDED|ACCEPTED}`,
  `INFO :: duration: {ms}.{percent} ms statement: SELECT * FROM {word} WHERE id = {n}
INFO :: connection authorized: user={user} database={word} host={ip}
INFO :: disconnection: session time: 0:00:{percent} user={user} host={ip}
INFO :: checkpoint complete: wrote {n} buffers; {small} WAL file(s) recycled
ERROR :: duplicate key value violates unique constraint "{word}_pkey"
INFO :: automatic vacuum of table "{word}": {n} tuples removed
WARN :: could not receive data from client {ip}: Connection reset by peer`,
  `INFO :: Reconciling deployment {word} in namespace {default|payments|search}
INFO :: [instance: {uuid}] VM {Started|Paused|Resumed} (Lifecycle Event)
INFO :: Successfully assigned pod {pod} to {host}
INFO :: Pulled image {word}:1.{percent} for pod {pod} in {ms}ms
WARN :: Readiness probe failed for pod {pod}: connection refused
INFO :: [instance: {uuid}] Took {percent}.{small} seconds to build on {host}
DEBUG :: node {host} heartbeat: cpu={percent}% free_disk={n}MB`,
  `INFO :: Committed offset {bytes} for partition {word}-{small}
INFO :: Processed message {uuid} from queue {word} in {ms}ms
INFO :: Accepted socket connection from /{ip}:{port}
INFO :: Established session 0x{id} with negotiated timeout 10000 for client /{ip}
WARN :: Retrying job {job} (attempt {small}) after a transient error
INFO :: Rolled new log segment for {word}-{small} on {host}
WARN :: Connection broken for id {small}, peer {host}; reconnecting`,
].map(rows);

/** Rare events: level, message, and a question that asks for it in other words. */
export const EVENTS = rows(`
ERROR :: No space left on device while writing /var/lib/{word}/{n}.tmp :: Did a disk fill up, and where?
FATAL :: Out of memory: Killed process {n} ({word}) total-vm:{bytes}kB :: Which program did the kernel kill for using too much RAM?
ERROR :: x509: certificate for {host} has expired or is not yet valid :: Is there a TLS problem with any machine?
ERROR :: deadlock detected: process {n} waits for ShareLock on transaction {bytes} :: Were any queries blocking each other?
ERROR :: pool exhausted: timed out after {ms}ms waiting for one of {percent} connections :: Did we run out of database connections?
WARN :: clock skew of {ms}ms detected against {host} :: Is the time on any node out of sync?
INFO :: {host} elected leader for term {n} :: Which node took over as primary?
INFO :: Accepted publickey for {user} from {ip} port {port} :: Who managed to log in successfully?
INFO :: configuration reloaded by {user}: max_workers changed to {percent} :: Did somebody change the settings, and to what?
INFO :: Starting release 4.{percent}.{small} (commit {id}) :: Which version was deployed?
INFO :: Received SIGTERM, draining {percent} connections before exit :: When was the service told to shut down?
ERROR :: lookup {host} on {ip}:53: no such host :: Any sign of DNS trouble?
ERROR :: accept failed: too many open files (limit {n}) :: Did the process hit its file descriptor limit?
WARN :: circuit breaker for {word}-service opened after {percent} consecutive failures :: Which dependency did we stop calling?
WARN :: replica {host} is {n} seconds behind its source :: How bad was the replication lag?
ERROR :: checksum mismatch in segment {id}, expected {n} :: Is any data corrupted?
INFO :: role admin granted to {user} by {word} :: Was anyone given elevated privileges?
INFO :: snapshot {id} uploaded, {bytes} bytes in {percent}s :: Did the backup finish, and how large was it?
FATAL :: {word}[{n}]: segfault at {id} ip 00007f{id} error 4 :: What crashed?
WARN :: upstream returned 429 for tenant {user}, backing off {percent}s :: Which customer got rate limited?
WARN :: GC pause of {n}ms exceeded the threshold, heap {percent}% full :: Did garbage collection stall the JVM?
ERROR :: charge for order {order} declined: insufficient_funds :: Why did a payment not go through?
INFO :: applied migration {n}_add_{word}_index in {ms}ms :: Was the database schema changed?
WARN :: CPU{small} temperature above threshold, clock throttled :: Is the hardware overheating?
ERROR :: eth{small}: link is down, carrier lost :: Did a network interface drop?
ERROR :: open /etc/{word}/{id}.key: permission denied :: Which file could not be read?
INFO :: feature flag {word}_v2 enabled for {percent}% of traffic :: What was rolled out to some of the users?
WARN :: evicted pod {pod} from {host}: node was low on ephemeral-storage :: Why was a workload removed from its node?
ERROR :: bind {ip}:{port}: address already in use :: Why could the server not start listening?
WARN :: account {user} locked after {percent} bad attempts :: Was anybody shut out for wrong passwords?
INFO :: scaled {word} from {small} to {percent} replicas :: Did the autoscaler add capacity?
ERROR :: message {uuid} moved to the dead letter queue after {small} deliveries :: Did we give up on any event?
ERROR :: java.lang.NullPointerException: "{word}" is null in OrderMapper.java:{percent} :: Is there an unhandled exception, and where was it thrown?
WARN :: API token {id} of {user} expires in {small} days :: Do any credentials need rotating soon?
ERROR :: I/O error, dev sd{a|b|c}, sector {bytes}; remounting read-only :: Is a drive failing?
INFO :: purged {n} records from {word} at the request of {user} :: Who deleted data?`);

export const OPEN_QUESTIONS = [
  "{What went wrong|What happened|What broke} {on this server|here|last night}?",
  "{Users report errors|The service went down|We were paged}. {Find the root cause.|Look for the cause in the log.}",
  "{Is there anything unusual|Are there any serious errors|Find the anomaly} in {this log|these logs}",
];

export const VALUE_QUESTIONS = [
  "{What happened to|What do the logs say about|Trace|Show everything about} {value}",
  "{A customer complained|I am following up on an alert|Support escalated a ticket}. Let me check the log for {value}.",
];
