<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="match_parent"
    android:orientation="vertical" android:padding="@dimen/gutter">
    <TextView android:layout_width="wrap_content" android:layout_height="wrap_content" android:labelFor="@id/crop"
        android:text="@string/crop" />
    <Spinner android:id="@+id/crop" style="@style/Field" android:entries="@array/crops" />
    <com.google.android.material.textfield.TextInputLayout style="@style/Field" android:hint="@string/variety">
        <EditText android:id="@+id/variety" android:layout_width="match_parent" android:layout_height="wrap_content"
            android:inputType="textCapWords" android:maxLength="40" />
    </com.google.android.material.textfield.TextInputLayout>
    <com.google.android.material.textfield.TextInputLayout style="@style/Field" android:hint="@string/rows">
        <EditText android:id="@+id/rows" android:layout_width="match_parent" android:layout_height="wrap_content"
            android:inputType="number" android:maxLength="2" />
    </com.google.android.material.textfield.TextInputLayout>
    <CheckBox android:id="@+id/cover" style="@style/Field" android:text="@string/under_cover" />
    <include layout="@layout/save_bar" />
</LinearLayout>
