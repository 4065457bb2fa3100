/** One way to choose rows, by condition and by text. */
@NullMarked
package org.ripplescope.selection;

import org.jspecify.annotations.NullMarked;
