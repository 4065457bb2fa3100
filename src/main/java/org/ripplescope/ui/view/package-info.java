/** What the views of figures and of tables share. */
@NullMarked
package org.ripplescope.ui.view;

import org.jspecify.annotations.NullMarked;
