const realNow = Date.now;
let ahead = 0;
Date.now = () => realNow() + ahead;

process.on('SIGUSR2', () => {
  ahead += 4 * 60_000;
});

/** Starts this process's clock at that moment, or at the real time. Each SIGUSR2 moves it on by four minutes. */
export function startClock(moment) {
  ahead = moment ? Date.parse(moment) - realNow() : 0;
}
