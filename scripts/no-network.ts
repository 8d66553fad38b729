/* Built in place of `http` and `https`. electron-log loads them to send logs to a server, which Playpen never does. */
export const request = undefined;
