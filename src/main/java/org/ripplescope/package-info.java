/** Ripplescope, a desktop workbench for social influence. */
@NullMarked
package org.ripplescope;

import org.jspecify.annotations.NullMarked;
