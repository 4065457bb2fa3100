/** The main window, its pages and the controller behind its commands. */
@NullMarked
package org.ripplescope.ui.shell;

import org.jspecify.annotations.NullMarked;
