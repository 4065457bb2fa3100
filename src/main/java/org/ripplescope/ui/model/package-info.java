/** The observable state of the window. */
@NullMarked
package org.ripplescope.ui.model;

import org.jspecify.annotations.NullMarked;
