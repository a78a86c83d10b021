/** Loads a script. If that fails for want of a connection, it tries again once there is one. */
export function whenConnected<Module>(load: () => Promise<Module>): Promise<Module> {
  return load().catch(async (error: unknown) => {
    if (navigator.onLine !== false) throw error;
    await new Promise((connected) => addEventListener('online', connected, { once: true }));
    return whenConnected(load);
  });
}
