/** Writes tables, figures and graphs to files. */
@NullMarked
package org.ripplescope.export;

import org.jspecify.annotations.NullMarked;
