<PreferenceScreen xmlns:android="http://schemas.android.com/apk/res/android">
    <EditTextPreference android:key="plot" android:title="@string/plot_name" />
    <PreferenceCategory android:title="@string/reminders">
        <SwitchPreference android:defaultValue="true" android:key="frost"
            android:summary="@string/frost_warning_summary" android:title="@string/frost_warning" />
    </PreferenceCategory>
</PreferenceScreen>
