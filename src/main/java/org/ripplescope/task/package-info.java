/** Progress, cancellation, parallel loops and messages. */
@NullMarked
package org.ripplescope.task;

import org.jspecify.annotations.NullMarked;
