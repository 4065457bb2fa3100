/** The use cases that the window and the command line share. */
@NullMarked
package org.ripplescope.workbench;

import org.jspecify.annotations.NullMarked;
