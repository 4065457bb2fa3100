/** How the program starts: its ahead-of-time cache, and the run that fills it. */
@NullMarked
package org.ripplescope.launch;

import org.jspecify.annotations.NullMarked;
