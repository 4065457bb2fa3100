/** The command line. */
@NullMarked
package org.ripplescope.cli;

import org.jspecify.annotations.NullMarked;
